"""Rolls on the tables to make towns and everything else."""
