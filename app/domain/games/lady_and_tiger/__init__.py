"""Lady and the Tiger: two players fill rows with face-down pieces, for patterns and a secret goal."""
