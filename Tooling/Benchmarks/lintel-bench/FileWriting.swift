import LintelSupport

/// Creates a file, and any folders that it needs.
func createFile(_ path: String, in root: String, text: String) throws {
  let absolute = Path.join(root, path)
  try Files.createFolders(Path.parent(of: absolute))
  try Files.create(absolute, bytes: Array(text.utf8))
}

func createFiles(_ textByPath: [String: String], in root: String) throws {
  for (path, text) in textByPath { try createFile(path, in: root, text: text) }
}

/// Gives a file this text, unless it has it already. It does not wait for the disk, since the file is only scratch.
func replaceFile(_ path: String, in root: String, with text: String) throws {
  let absolute = Path.join(root, path)
  if Files.exists(absolute), try Files.read(absolute) == Array(text.utf8) { return }
  try Files.deleteIfPresent(absolute)
  try createFile(path, in: root, text: text)
}
