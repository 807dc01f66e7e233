"""The workbench in the browser. Its front end is built into `static/` from the repository's `web/`."""
