#include "Classic/operator.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut::operators {
namespace {

using Variants = std::vector<Variant>;

/// One of a family of operators, any of which may stand for another.
struct Member {
  const char *name;
  std::string token;
  const char *needs = nullptr;
};
using Family = std::vector<Member>;

Family arithmetic() {
  return {{"add", "+"}, {"sub", "-"}, {"mul", "*"}, {"div", "/"}, {"rem", "%", trait::integral}};
}
Family bitwise() { return {{"and", "&"}, {"or", "|"}, {"xor", "^"}}; }
Family shifts() { return {{"shl", "<<"}, {"shr", ">>"}}; }
Family steps() { return {{"up", "++"}, {"down", "--"}}; }
Family connectives() { return {{"and", "&&"}, {"or", "||"}}; }
Family relations() {
  return {{"eq", "=="},
          {"ne", "!="},
          {"lt", "<", trait::ordered},
          {"le", "<=", trait::ordered},
          {"gt", ">", trait::ordered},
          {"ge", ">=", trait::ordered}};
}

/// `ending` makes compound assignments of the tokens.
Variants replace(const Site &site, std::initializer_list<Family> families,
                 const std::string &ending = "") {
  Variants variants;
  auto isOriginal = [&](const Member &member) { return member.token + ending == site.operation; };
  for (const Family &family : families)
    for (const Member &member : family)
      if (llvm::any_of(family, isOriginal) && !isOriginal(member) &&
          (!member.needs || site.has(member.needs)))
        variants.push_back({member.name, "replace " + site.operation + " with " + member.token +
                                             ending + " in {}"});
  return variants;
}

Variants insertArithmetic(const Site &site) {
  if (site.operation != operation::read)
    return {};
  if (!site.has(trait::modifiable))
    return {{"neg", "read -{}"}};
  return {{"neg", "read -{}"},
          {"preup", "read ++{}"},
          {"predown", "read --{}"},
          {"postup", "read {}++"},
          {"postdown", "read {}--"}};
}

Variants deleteArithmetic(const Site &site) {
  if (site.operation == operation::minus)
    return {{"neg", "drop the sign of {}"}};
  if (site.operation == "++" || site.operation == "--")
    return {{"stay", "drop the " + site.operation + " of {}"}};
  return {};
}

Variants onlyIf(bool applies, Variant variant) {
  return applies ? Variants{std::move(variant)} : Variants();
}

constexpr Operator row(std::string_view acronym, std::string_view name,
                       Variants (*variants)(const Site &)) {
  return {.acronym = acronym,
          .folder = "Classic",
          .name = name,
          .kind = OperatorClass::Classic,
          .role = Role::Computation,
          .description = "",
          .variants = variants};
}

constexpr Operator table[] = {
    row("AOR", "Arithmetic operator replacement",
        [](const Site &site) { return replace(site, {arithmetic(), steps()}); }),
    row("AOI", "Arithmetic operator insertion", insertArithmetic),
    row("AOD", "Arithmetic operator deletion", deleteArithmetic),
    row("ROR", "Relational operator replacement",
        [](const Site &site) { return replace(site, {relations()}); }),
    row("COR", "Conditional operator replacement",
        [](const Site &site) { return replace(site, {connectives()}); }),
    row("COI", "Conditional operator insertion",
        [](const Site &site) {
          return onlyIf(site.operation == operation::condition, {"not", "negate {}"});
        }),
    row("COD", "Conditional operator deletion",
        [](const Site &site) {
          return onlyIf(site.operation == "!", {"not", "drop the ! of {}"});
        }),
    row("SOR", "Shift operator replacement",
        [](const Site &site) { return replace(site, {shifts()}); }),
    row("LOR", "Logical operator replacement",
        [](const Site &site) { return replace(site, {bitwise()}); }),
    row("LOI", "Logical operator insertion",
        [](const Site &site) {
          return onlyIf(site.operation == operation::read && site.has(trait::integral),
                        {"inv", "read ~{}"});
        }),
    row("LOD", "Logical operator deletion",
        [](const Site &site) {
          return onlyIf(site.operation == "~", {"inv", "drop the ~ of {}"});
        }),
    row("ASR", "Assignment operator replacement",
        [](const Site &site) { return replace(site, {arithmetic(), bitwise(), shifts()}, "="); }),
};

} // namespace

std::span<const Operator> classic() { return table; }

} // namespace guimut::operators
