#pragma once

namespace tilewise {

/// One yardstick, Y: the CPU seconds that textbook Manhattan IDA* takes, now, on board 4 of Korf's hundred.
double yardstick_seconds();

}  // namespace tilewise
