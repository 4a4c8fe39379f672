"""Hash chains, signatures and exports: showing that a record is unchanged since recorded."""
