### The formula's editor and the templates.
