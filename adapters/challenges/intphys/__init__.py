"""IntPhys 2019: from a data set to a submission and its errors."""
