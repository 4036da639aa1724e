# Shown under the dial.
target = Heating to { $degrees }°C
windows = { $count ->
    [one] A window is open
   *[other] { $count } windows are open
}
