/// What a customer can do in the list of pending operations.
public enum PendingIntent {
  case cancel(String)
  case dismiss(String)
  case retry
}
