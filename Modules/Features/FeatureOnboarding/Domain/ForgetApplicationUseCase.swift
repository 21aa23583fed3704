import BankKernel

/// Lets this device begin another application. The bank keeps the old one.
@MainActor
struct ForgetApplicationUseCase {
  let repository: any ApplicationRepository

  func execute() throws(InputError) {
    do {
      try repository.forget()
    } catch {
      throw InputError(error)
    }
  }
}
