"""Submissions, their verification, and the leaderboard."""
