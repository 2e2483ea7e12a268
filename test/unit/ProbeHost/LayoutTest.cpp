#include "Toolkits/qt/Host/Layout.h"
#include "Platform/TemporaryFolder.h"

#include <gtest/gtest.h>

namespace guimut::qt {
namespace {

struct Copy {
  Toolkit version;
  const char *prefix, *headers, *library, *uic;
};

// Those with one prefix are installed side by side.
constexpr Copy copies[] = {
    {Toolkit::Qt6, "Qt/6.8.0/gcc_64", "include", "lib/libQt6Widgets.so", "libexec/uic"},
    {Toolkit::Qt5, "Qt/5.15.2/gcc_64", "include", "lib/libQt5Widgets.so", "bin/uic"},
    {Toolkit::Qt6, "debian", "include/x86_64-linux-gnu/qt6",
     "lib/x86_64-linux-gnu/libQt6Widgets.so", "lib/qt6/libexec/uic"},
    {Toolkit::Qt5, "debian", "include/x86_64-linux-gnu/qt5",
     "lib/x86_64-linux-gnu/libQt5Widgets.so", "lib/qt5/bin/uic"},
    {Toolkit::Qt6, "fedora", "include/qt6", "lib64/libQt6Widgets.so", "lib64/qt6/libexec/uic"},
    {Toolkit::Qt6, "conda", "include/qt6", "lib/libQt6Widgets.so", "lib/qt6/uic"},
    {Toolkit::Qt5, "conda", "include/qt", "lib/libQt5Widgets.so", "bin/uic"},
    {Toolkit::Qt6, "vcpkg/x64-linux", "include/Qt6", "lib/libQt6Widgets.so", "tools/Qt6/bin/uic"},
    {Toolkit::Qt6, "include/lib/own", "include", "lib/libQt6WidgetsAcme.so", "libexec/uic"},
};

TEST(Layout, LeadsFromOnePartOfAQtToTheOthers) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const fs::path top = realPath(folder.path());
  for (const Copy &copy : copies) {
    const fs::path prefix = top / copy.prefix;
    const char *mark = copy.version == Toolkit::Qt6 ? "QtCore/qiterable.h" : "QtCore/qregexp.h";
    for (const fs::path &file :
         {prefix / copy.headers / "QtCore/qobject.h", prefix / copy.headers / mark,
          prefix / copy.library, prefix / copy.uic})
      cantFail(writeFile(file, ""));
    fs::permissions(prefix / copy.uic, fs::perms::owner_all);
  }
  for (const Copy &copy : copies) {
    const fs::path prefix = top / copy.prefix;
    SCOPED_TRACE(prefix / copy.library);
    const std::optional<Layout> layout = Layout::ofHeaders(prefix / copy.headers);
    ASSERT_TRUE(layout);
    EXPECT_EQ(layout->library("Widgets"), prefix / copy.library);
    EXPECT_EQ(layout->tool("uic"), prefix / copy.uic);
    const std::optional<Layout> back =
        Layout::ofLibraries((prefix / copy.library).parent_path(), copy.version);
    ASSERT_TRUE(back);
    EXPECT_EQ(back->headers, prefix / copy.headers);
  }
  EXPECT_TRUE(Layout::ofLibraries(top / "vcpkg/x64-linux/debug/lib", Toolkit::Qt6));
  EXPECT_FALSE(Layout::ofLibraries(top / "deployed/lib", Toolkit::Qt6));
  EXPECT_FALSE(Layout::inPrefix(top / "fedora", Toolkit::Qt5));
}

TEST(Layout, KnowsTheLibraryOfWidgets) {
  EXPECT_EQ(versionOfModule("/lib/libQt6Widgets.so.6.4.2", "Widgets"), Toolkit::Qt6);
  EXPECT_EQ(versionOfModule("libQt5Widgets_acme.so.5", "Widgets"), Toolkit::Qt5);
  for (const char *other : {"libQt6Widgets.a", "libQt6SvgWidgets.so", "libQt6Widgets.so.6.debug"})
    EXPECT_FALSE(versionOfModule(other, "Widgets")) << other;
}

} // namespace
} // namespace guimut::qt
