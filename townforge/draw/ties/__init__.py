"""The parts of the relationship map: panels, seats, lines, labels and ink."""
