format: 1
id: core
name: Core rules
description: What every title stands on, whether or not it says so.
