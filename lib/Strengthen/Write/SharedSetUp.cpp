#include "Strengthen/Write/SharedSetUp.h"

#include "Strengthen/Write/Names.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

struct Parameter {
  /// "Dialog &"
  std::string type;
  std::string name;
};

/// Without the words of its string literals.
std::set<std::string> namesIn(std::string code) {
  static const llvm::Regex literal(R"re("([^"\]|\\.)*")re");
  while (literal.match(code))
    code = literal.sub(" ", code);
  return identifiersIn(code);
}

std::string textIn(const BlockCode &code, Piece::Role role) {
  std::string text;
  for (const Piece &piece : code.pieces)
    if (piece.role == role)
      text += piece.text;
  return text;
}

/// The set-up's variables among the names, or nothing if the type of one cannot be spelled.
std::optional<std::vector<Parameter>> parametersFor(const std::set<std::string> &names, int number,
                                                    const TestIndex &index) {
  std::vector<Parameter> parameters;
  for (; number >= 0; number = index.places[number].earlier) {
    const TestPlace &place = index.places[number];
    for (const std::string &name : place.place->statement.declared) {
      if (!names.contains(name))
        continue;
      const auto variable = llvm::find_if(place.place->variables, [&](const Variable &one) {
        return one.startsWithObject &&
               llvm::is_contained({name, "&" + name}, one.handles.front().code);
      });
      if (variable == place.place->variables.end())
        return std::nullopt;
      const Handle &handle = variable->handles.front();
      parameters.insert(parameters.begin(), {(handle.isConst ? "const " : "") +
                                                 withoutUsedScopes(handle.held->name, *place.file) +
                                                 (handle.code == name ? " *" : " &"),
                                             name});
    }
  }
  return parameters;
}

void share(llvm::ArrayRef<BlockCode *> tests, llvm::ArrayRef<Parameter> parameters,
           const TestPlace &place, std::set<std::string> &taken) {
  const Layout layout(*place.file);
  const std::string outer = llvm::StringRef(place.function->closing).drop_back().str(),
                    inner = outer + layout.step;
  std::vector<std::string> types, names;
  for (const auto &[type, name] : parameters) {
    types.push_back(type);
    names.push_back(name);
  }
  const std::string function = nameSetUpFunction(names.back(), taken);
  std::set<std::string> ofFunction = place.function->identifiers;
  const std::string steps = uniqueName("steps", ofFunction);
  const std::vector<Piece> helper = {
      {outer +
       layout.spaced("static void " + function + "(const std::function<void(" +
                     llvm::join(types, ", ") + ")> &" + steps + ")") +
       (layout.hasFunctionBraceOnOwnLine ? layout.lineBreak + outer : " ") + "{" +
       layout.lineBreak},
      {.text = textIn(*tests.front(), Piece::SetUp), .isCopied = true},
      {inner + steps + "(" + llvm::join(names, ", ") + ");" + layout.lineBreak},
      {.text = textIn(*tests.front(), Piece::Tidying) + outer + "}" + layout.lineBreak,
       .isCopied = true}};

  for (BlockCode *code : tests) {
    const std::set<std::string> used = namesIn(textIn(*code, Piece::Step));
    std::vector<std::string> own;
    for (const auto &[type, name] : parameters)
      own.push_back(type + (used.contains(name) ? name : ""));
    std::erase_if(code->pieces, [](const Piece &piece) { return piece.role != Piece::Step; });
    for (Piece &piece : code->pieces)
      piece.text = layout.step +
                   replaced(llvm::StringRef(piece.text).drop_back(), "\n", "\n" + layout.step) +
                   "\n";
    code->pieces.insert(code->pieces.begin(),
                        {.text = inner + layout.spaced(function + "([&](" + llvm::join(own, ", ")) +
                                 ") {" + layout.lineBreak,
                         .role = Piece::CallOfSetUp});
    code->pieces.push_back({.text = inner + "});" + layout.lineBreak, .role = Piece::CallOfSetUp});
    code->sharedSetUp = helper;
    code->headers.insert("<functional>");
  }
}

} // namespace

void shareSetUps(llvm::ArrayRef<BlockCode *> tests, int number, const TestIndex &index,
                 std::set<std::string> &taken) {
  constexpr size_t leastSaved = 12, linesOfCall = 2;
  const TestPlace &place = index.places[number];
  const TestFunction &model = *place.function;
  // No other function can stand among a class's slots.
  if (place.window || (model.framework == TestFramework::QtTest && !model.declaration))
    return;
  std::map<std::string, std::vector<BlockCode *>> bySetUp;
  for (BlockCode *code : tests)
    bySetUp[textIn(*code, Piece::SetUp)].push_back(code);
  for (const auto &[setUp, alike] : bySetUp) {
    std::set<std::string> used;
    for (const BlockCode *code : alike)
      used.merge(namesIn(textIn(*code, Piece::Step)));
    const std::optional<std::vector<Parameter>> parameters = parametersFor(used, number, index);
    const bool needsObject = llvm::any_of(namesIn(setUp), [&](const std::string &name) {
      return model.members.contains(name) || isListed(name, "this connect tr");
    });
    if (parameters && !parameters->empty() && !needsObject &&
        (alike.size() - 1) * llvm::count(setUp, '\n') >= leastSaved + (linesOfCall * alike.size()))
      share(alike, *parameters, place, taken);
  }
}

} // namespace guimut
