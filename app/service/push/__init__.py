"""Notifications, by Web Push."""
