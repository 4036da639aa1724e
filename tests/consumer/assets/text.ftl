# Quiet
zone = Hall { $number }
