import COpenSSL

enum OpenSSLLibrary {
  /// By default OpenSSL frees its locks at exit, which crashes any thread that is still using it. Only the first call
  /// into the library can turn that off.
  static func start() {
    OPENSSL_init_crypto(UInt64(OPENSSL_INIT_NO_ATEXIT), nil)
  }
}
