#pragma once

namespace tilewise {

enum class Sound { slide, home, solved };

}  // namespace tilewise
