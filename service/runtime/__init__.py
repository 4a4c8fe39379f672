"""What a running process needs: its server, logs, metrics and notifications."""
