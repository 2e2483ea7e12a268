// What Clang sees in a project's tests, as plain values: the test functions, the places between
// their statements, and what a line that is added there could name. Offsets are into a file's
// bytes.
#pragma once

#include "Scan/Scan.h"

#include <map>

namespace guimut {

/// The static type of an object that a test holds.
struct HeldClass {
  /// With its namespace.
  std::string name;
  /// The plain names of it and of its public bases.
  std::set<std::string> bases;
  /// Its public void methods that have no overload, with empty arguments if all are plain values.
  std::map<std::string, std::optional<std::string>> methods;
};

/// An expression that test code could check: a variable, or a call of an accessor or a helper. Or
/// else a Call, which a test makes for its effect.
struct Handle {
  enum Type { Object, Flag, Number, Enumerator, Text, Call };

  Type type = Object;
  /// The value, or a pointer to the object: "&dialog".
  std::string code = {};
  /// What comes before a member of the object: "dialog.".
  std::string access = {};
  /// How a sentence calls it.
  std::string name = {};
  /// The argument for HandleValue's setter.
  std::string reading = {};
  /// The function that it calls, as a linker would name it.
  std::string callee = {};
  /// Of an object, or of the one that a Call is made on.
  std::shared_ptr<const HeldClass> held = {};
  std::map<int64_t, std::string> enumerators = {};
  /// The test can only read the object.
  bool isConst = false;
};

/// The handles that one name offers. If it is an object of the toolkit, that is the first.
struct Variable {
  std::vector<Handle> handles;
  bool startsWithObject = false;
};

struct TestStatement {
  /// With its indentation, and without a line break at the end.
  std::string text = {};
  bool isCheck = false;
  /// It neither changes nor awaits anything, so a copy of the test can do without it.
  bool isPure = false;
  /// It keeps the pointer that a call gives, and is likely to do no more than find an object.
  bool isLookUp = false;
  std::vector<std::string> declared = {};
  /// If it keeps a plain value that a call gives: the text without the variable.
  std::string withoutVariable = {};
};

/// A point between two statements that a test passes once, so not in a loop or a branch.
struct Place {
  /// Right after the statement or the brace before it.
  unsigned offset = 0;
  /// Where whole lines can be added. Nothing if code follows on the same line, or after a section.
  std::optional<unsigned> nextLine = {};
  unsigned line = 0;
  std::string indentation = {};
  /// The place that comes before it on the way from the function's start, or -1.
  int earlier = -1;
  /// What lies between the two. It has no text where a block begins.
  TestStatement statement = {};
  std::vector<Variable> variables = {};
  /// Or the fetching of a row's data, which a test begins with.
  bool precedesCheck = false;
  /// All that follows is closing and deleting.
  bool endsFunction = false;
  /// Its state depends on which section has run, so no copy of the statements before it has that.
  bool followsSection = false;
  /// Those statements use no row's data, and are not for some platforms only.
  bool canBeCopied = true;
  /// The statements with which the blocks around it delete their windows.
  std::vector<std::string> tidying = {};
};

/// A function of the tests that takes a widget's name, or a widget to click.
struct NameHelper {
  enum Does { Finds, Clicks, Triggers, ClicksWidget };

  Does does;
  std::string name;
  /// Finds: it takes the widget's class as a template argument; or else what it gives.
  /// ClicksWidget: `gives` is what it takes.
  bool takesClass = false;
  std::shared_ptr<const HeldClass> gives = {};
  /// What it takes for that argument if it is given none.
  std::string defaultClass = {};
};

enum class TestFramework { QtTest, GoogleTest, Catch, BoostTest, Other };

/// A text with a gap for a function's name, and where it goes.
struct NamedText {
  std::string file;
  unsigned offset = 0;
  std::string before = {}, after = {};
};

struct TestFunction {
  /// As its framework lists it.
  std::string name;
  /// The part of that which is its own: not a GoogleTest suite.
  std::string ownName = {};
  TestFramework framework = TestFramework::Other;
  /// The first is at its start, and has the members and globals.
  std::vector<Place> places = {};
  std::vector<NameHelper> helpers = {};
  /// A new variable must have another name than these.
  std::set<std::string> identifiers = {};
  /// Those of them that are declared outside it, and those that are of its class.
  std::set<std::string> outerNames = {}, members = {};

  // For a function that another can be modelled on:

  /// Up to and with its opening brace, to go after its end.
  std::optional<NamedText> heading = {};
  std::optional<NamedText> declaration = {};
  std::string closing = {};
};

struct TestFile {
  std::string path, text;
  std::vector<TestFunction> functions = {};
  /// How often its test functions use each checking macro or function.
  std::map<std::string, unsigned> checks = {};
  fs::path root = {};
  /// Those that its source is parsed with.
  std::vector<std::string> flags = {};
};

/// A class of the program that has widgets or listeners, and how a test can make an object of it.
struct WindowClass {
  std::string name, header;
  /// The last one makes it.
  std::vector<std::string> statements;
  /// It, and the widgets that it is given.
  std::vector<Variable> variables;
  /// Classes of arguments that the header may only declare. Each may have a header of its name.
  std::vector<std::string> undefinedClasses = {};
  bool isWidget = true;
};

struct ParsedTests {
  std::vector<TestFile> files;
  std::vector<ParseFailure> failures;
};

/// What the tests miss, by plain names. Only that gets the handles that are dear to try.
struct Untested {
  /// Those with the sites of missed mutants.
  std::set<std::string> functions = {};
  std::set<std::string> events = {};
};

/// The files that look like tests by their folder, their name or what they include.
std::set<std::string> findTestSources(const ScanRequest &request);

llvm::Expected<ParsedTests> parseTests(const ScanRequest &request,
                                       const std::set<std::string> &sources,
                                       const Untested &untested);

/// Those that each of the headers defines, as seen with the flags that are given for it.
std::vector<WindowClass>
parseWindowClasses(const ScanRequest &request,
                   const std::map<std::string, std::vector<std::string>> &headers,
                   const Untested &untested);

} // namespace guimut
