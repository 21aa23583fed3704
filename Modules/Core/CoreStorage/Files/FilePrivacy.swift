import Foundation

/// Keeps files from other users, whatever the umask and the mode of their folder.
///
/// Some file systems have no modes, so nothing here fails.
enum FilePrivacy {
  /// Makes an empty file that only its owner may use, unless the file exists.
  static func create(_ path: String) {
    // Closing an existing database would drop the locks that SQLite holds on it.
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    if descriptor >= 0 { close(descriptor) }
  }

  /// Takes away what the group and others may do with a regular file.
  static func restrict(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return }
    if status.st_mode & 0o077 != 0 { chmod(path, status.st_mode & 0o700) }
  }
}
