"""WalkRNN: nodes as words, walks as sentences, and an LSTM that reads them."""
