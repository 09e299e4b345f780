"""What any game is: state, views, prompts, chance and a match."""
