"""The parts of the town map: water, streets, country, sites and ink."""
