"""An evening: its programme, its points and its show."""
