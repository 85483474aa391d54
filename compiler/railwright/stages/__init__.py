"""The stages that turn YAML into a bundle, and the pipeline that runs them in order."""
