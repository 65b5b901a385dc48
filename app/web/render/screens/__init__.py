"""The parts of each screen. Its template in `templates/screens/` places them, and has their macros."""
