#include "Workspace/BuildFailure.h"

#include <gtest/gtest.h>

namespace guimut {
namespace {

TEST(RuntimeFault, IsAnywhereIfNoSiteLedToIt) {
  for (const char *output : {
           "In file included from ../src/a.cpp:1:\n"
           "../guimut-runtime/lib/Link.h: In member function 'void start()':\n"
           "\x1b[1m../guimut-runtime/lib/Link.h:117:21:\x1b[m error: no matching function\n"
           "src/a.cpp:9:1:   required from here\n"
           "src/a.cpp:9:1: error: what follows from it\n",
           // GCC, then Clang, in a template of the toolkit that the runtime uses.
           "/qt/qobject.h: In instantiation of 'connect':\n"
           "/w s/guimut-runtime/lib/Link.h:5:3:   required from here\n"
           "/qt/qobject.h:300:9: error: static assertion failed\n",
           "/qt/qobject.h:300:9: error: static assertion failed\n"
           "guimut-runtime/lib/Link.h:5:3: note: in instantiation of 'connect' requested here\n",
           // A macro of the project's breaks a header that only the runtime includes.
           "In file included from guimut-runtime/lib/Twin.h:8,\n"
           "                 from src/a.cpp:3:\n"
           "/qt/qlabel.h:30:9: error: expected unqualified-id\n",
           "src/a.cpp:1:20: error: expected identifier\n"
           "guimut-runtime/lib/Link.h: In constructor 'Link::Link(int)':\n"
           "guimut-runtime/lib/Link.h:15:48: error: no field named 'choice'\n",
           "src/a.cpp:2:16: error: expected unqualified-id\n"
           "guimut-runtime/lib/Link.h:5:3: note: in expansion of macro 'signal'\n",
       })
    EXPECT_EQ(findRuntimeFault(output), RuntimeFault::Anywhere) << output;
}

TEST(RuntimeFault, IsAtTheSiteThatUsesATemplate) {
  for (const char *output : {
           "In file included from guimut-runtime/lib/Hooks.h:6,\n"
           "guimut-runtime/lib/Hook.h:93:5:   required from 'void learn()'\n"
           "src/a.cpp:20:7:   required from here\n"
           "guimut-runtime/lib/Hook.h:91:12: error: 'Own::Own()' is private\n"
           "guimut-runtime/lib/Hook.h:92:12: error: a second one in that template\n",
           "guimut-runtime/lib/Hook.h:91:12: error: calling a private constructor\n"
           "guimut-runtime/lib/Hook.h:93:5: note: in instantiation of 'learn' requested here\n"
           "src/a.cpp:20:7: note: in instantiation of 'operator()' requested here\n",
       })
    EXPECT_EQ(findRuntimeFault(output), RuntimeFault::AtSite) << output;
}

TEST(RuntimeFault, IsNoneForTheProjectsOwnLines) {
  for (const char *output : {
           "src/a.cpp:45:3: error: no match for call\n"
           "guimut-runtime/lib/Link.h:24:3: note: candidate\n",
           "In file included from guimut-runtime/lib/Twin.h:8,\n"
           "/qt/qlabel.h:30:9: warning: unused\n"
           "src/a.cpp:45:3: error: in guimut-runtime/ or not\n",
           "ld: undefined reference to `Own::Own()'",
       })
    EXPECT_EQ(findRuntimeFault(output), RuntimeFault::None) << output;
}

TEST(RuntimeFault, IncludesASymbolThatOnlyTheRuntimeNeeds) {
  EXPECT_TRUE(runtimeDoesNotLink("ld: a.o: in function `guimut::qt::widgetSetOfQt()':\n"
                                 "a.cpp:(.text+0x5): undefined reference to `dlsym'"));
  EXPECT_TRUE(runtimeDoesNotLink("mold: error: undefined symbol: dlsym\n"
                                 ">>> a.o:(guimut::qt::widgetSetOfQt())"));
  EXPECT_FALSE(runtimeDoesNotLink("ld: a.o: in function `guimut::qt::TwinHook<>::make<Own>()':\n"
                                  "a.cpp:(.text+0x5): undefined reference to `Own::Own()'"));
}

} // namespace
} // namespace guimut
