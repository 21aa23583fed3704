public enum CardState {
  case active, frozen, lost
}
