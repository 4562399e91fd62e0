### The roster, builds and backups.
