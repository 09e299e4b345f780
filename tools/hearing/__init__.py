"""The English chat reader's labelled lines, and the training of its network."""
