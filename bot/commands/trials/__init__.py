"""What ``/checkup`` tries for real. Each trial adds its findings to a list."""
