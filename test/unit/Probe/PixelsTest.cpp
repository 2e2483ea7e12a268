#include "Probe/Core/Pixels.h"
#include "Protocol/Probe.h"
#include "Protocol/Trace.h"

#include <gmock/gmock.h>
#include <png.h>

#include <array>
#include <filesystem>

namespace guimut::probe {
namespace {

TEST(Pixels, APictureHasTheColoursOfItsCanvas) {
  std::string folder = testing::TempDir() + "guimut-pictures-XXXXXX";
  ASSERT_TRUE(mkdtemp(folder.data()));
  setenv(picturesVariable, folder.c_str(), 1);
  // Each row has a word of padding, and cairo leaves the top byte undefined.
  std::array<uint32_t, 6> words = {0xffff0000, 0x0000ff00, 0xdeadbeef,
                                   0x7f0000ff, 0xff102030, 0xdeadbeef};
  Properties pixelProperties;
  keepPicture({reinterpret_cast<unsigned char *>(words.data()), 2, 2, 12}, pixelProperties);

  const std::string_view quoted = pixelProperties.find("picture");
  ASSERT_THAT(quoted, testing::EndsWith(".png\""));
  const auto file = std::filesystem::path(folder) / quoted.substr(1, quoted.size() - 2);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  ASSERT_TRUE(png_image_begin_read_from_file(&image, file.c_str()));
  std::vector<unsigned char> bytes(PNG_IMAGE_SIZE(image));
  ASSERT_TRUE(png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr));
  EXPECT_THAT(bytes, testing::ElementsAre(255, 0, 0, 0, 255, 0, 0, 0, 255, 0x10, 0x20, 0x30));
  std::filesystem::remove_all(folder);
}

TEST(Pixels, TheHashIsTheOneThatTracesName) {
  // If the value changes, stored traces no longer match new ones, and the name must change too.
  std::array<uint32_t, 6> words = {1, 2, 0xdeadbeef, 3, 4, 0xdeadbeef};
  const Canvas canvas{reinterpret_cast<unsigned char *>(words.data()), 2, 2, 12};
  EXPECT_STREQ(traceFormat::hash, "xxh3");
  EXPECT_EQ(canvas.hash(canvas.whole()), 0x5f92f669997edfU);
}

} // namespace
} // namespace guimut::probe
