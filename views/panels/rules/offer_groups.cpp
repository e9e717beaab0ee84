#include "views/panels/rules/offer_groups.h"

#include <QMenu>

namespace tilewright::views {
namespace {

/// Beyond so many entries, a menu puts its groups in submenus.
constexpr std::size_t mostInOneMenu = 18;

QString absentHeading() {
    return QMenu::tr("From expansions that are not in play");
}

/// Whether a name or a word picks out things of these types.
bool gives(const rules::Offer& offer, rules::Types types) {
    const auto* nature = std::get_if<rules::Nature>(&offer.group);
    const auto* type = std::get_if<rules::Type>(&offer.group);
    return nature != nullptr ? rules::findable.contains(*nature) && types.contains(typeOf(*nature))
                             : type != nullptr && types.contains(*type);
}

QString groupOf(const RuleHost& host, const rules::Offer& offer) {
    const rules::Kind* kind = offer.kind == rules::noKind ? nullptr : &host.program().kinds[offer.kind];
    // The designer's own things and what the sentence has mentioned are always in sight.
    if (offer.isReference || (kind != nullptr && !kind->isBuiltIn)) {
        return {};
    }
    if (kind != nullptr && !kind->isInPlay) {
        return absentHeading();
    }
    const auto* type = std::get_if<rules::Type>(&offer.group);
    return type != nullptr && rules::selections.contains(*type)
               ? QMenu::tr("Certain %1").arg(translated(Text("{}", *type)))
               : host.headingOf(offer);
}

} // namespace

void addInGroups(QMenu& menu, const RuleHost& host, const std::vector<rules::Offer>& offers,
                 const std::function<void(QMenu&, const rules::Offer&)>& add) {
    std::vector<std::pair<QString, std::vector<const rules::Offer*>>> groups;
    // Where a place fits too, the many words for players would crowd it out.
    const bool takesPlaces = std::ranges::any_of(offers, [](const auto& offer) { return gives(offer, rules::places); });
    for (const rules::Offer& offer : offers) {
        const QString heading =
            takesPlaces && gives(offer, {rules::Type::Player}) ? QMenu::tr("Players") : groupOf(host, offer);
        const auto group = std::ranges::find(groups, heading, &decltype(groups)::value_type::first);
        (group == groups.end() ? groups.emplace_back(heading, std::vector<const rules::Offer*>()) : *group)
            .second.push_back(&offer);
    }
    const QString absent = absentHeading();
    std::ranges::stable_partition(groups, [](const auto& group) { return group.first.isEmpty(); });
    std::ranges::stable_partition(groups, [&](const auto& group) { return group.first != absent; });
    std::size_t shown = 0;
    for (const auto& [heading, members] : groups) {
        const bool isOpen =
            heading.isEmpty() ||
            ((members.size() == 1 || shown + members.size() + groups.size() <= mostInOneMenu) && heading != absent);
        QMenu& holder = isOpen ? menu : *menu.addMenu(heading);
        if (isOpen) {
            menu.addSeparator()->setVisible(members.size() > 1 || shown == 0);
            shown += members.size();
        }
        for (const rules::Offer* offer : members) {
            add(holder, *offer);
        }
    }
}

} // namespace tilewright::views
