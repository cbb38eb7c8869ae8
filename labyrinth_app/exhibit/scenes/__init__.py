"""The scenes of the attract loop. Each has one record, and `catalogue` lists them."""
