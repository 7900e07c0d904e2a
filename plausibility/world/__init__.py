"""The facts and events that all rules share."""
