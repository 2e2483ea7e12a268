#include "Support/Machine.h"

#include <gtest/gtest.h>

namespace guimut {
namespace {

TEST(Machine, TellsACompilerHeadersByItsNameOrItsFlag) {
  EXPECT_EQ(otherTargetOf("ccache /sdk/riscv64-poky-linux-g++-12 -c a.cpp"), "riscv64-poky-linux");
  EXPECT_EQ(otherTargetOf("x86_64-w64-mingw32-g++-posix -c a.cpp"), "x86_64-w64-mingw32");
  EXPECT_EQ(otherTargetOf("clang++ --target=x86_64-none-linux-android28"),
            "x86_64-none-linux-android28");
  EXPECT_EQ(otherTargetOf("/emsdk/em++ -c a.cpp"), "wasm32-unknown-emscripten");
  for (const char *own : {"g++-12 -c arm-g++.cpp", "/opt/arm-tools/clang++", "my-g++", ""})
    EXPECT_EQ(otherTargetOf(own), std::nullopt) << own;
  EXPECT_FALSE(isForOtherProcessor("/bin/sh"));
}

} // namespace
} // namespace guimut
