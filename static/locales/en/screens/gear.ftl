### The inventory, the search's results, and importing.
