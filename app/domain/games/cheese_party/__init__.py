"""Cheese Party (مهمونیِ پنیر)."""
