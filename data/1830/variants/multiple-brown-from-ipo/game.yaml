format: 1
id: multiple-brown-from-ipo
extends: 1830
description: Several shares of a company in the brown zone can be bought in one turn from the initial offering too.
remove: [use.brown_from_pool]
