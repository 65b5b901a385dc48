"""What a group and a table are. The folders beside this one hold the rules that change them."""
