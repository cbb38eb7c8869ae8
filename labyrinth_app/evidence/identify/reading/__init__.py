"""From a picture to the walls, the ends and the trail that it shows."""
