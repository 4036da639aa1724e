room = Living room
heating = Heating
cooling = Cooling
humidity = Humidity
target = Set to
open-window = A window is open. Close it to save energy.
