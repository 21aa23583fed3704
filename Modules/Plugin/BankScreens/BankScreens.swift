// One import for all that a screen needs: the components, the shared view models and screens, and the kernel.

@_exported import BankKernel
@_exported import DesignSystem
@_exported import DesignTokens
@_exported import FeatureInterface
@_exported import FormKit
@_exported import MoneyScreens
@_exported import PaymentScreens
@_exported import ScreenKit
