"""What a person does across all their groups and devices."""
