#include "views/panels/own/component_properties.h"

#include "views/panels/own/choose_artwork.h"

namespace tilewright::views {
namespace {

Property componentRow(Editor& editor, std::size_t index) {
    const OwnComponent& component = aboutOf(editor.document().scenario()).components[index];
    const auto changing = [&document = editor.document(), index](auto change) {
        return [&document, index, change](const auto& value) {
            document.editAbout(Editor::tr("Change a component"),
                               [&](About& about) { change(about.components.at(index), value); });
        };
    };
    const auto rename = [](OwnComponent& own, const QString& name) {
        own.name = name.trimmed().isEmpty() ? own.name : name.simplified().toStdString();
    };
    Property row{Editor::tr("Component %1").arg(index + 1),
                 Property::Line{QString::fromStdString(component.name), changing(rename)}};
    row.children = {
        {Editor::tr("Kind"), choiceOf(std::optional(component.shape),
                                      changing([](OwnComponent& own, ComponentShape shape) { own.shape = shape; }))},
        {Editor::tr("Count"), Property::Number{component.count, limits::count,
                                               changing([](OwnComponent& own, int count) { own.count = count; })}},
        {Editor::tr("Text"),
         Property::Prose{{QString::fromStdString(component.text),
                          changing([](OwnComponent& own, const QString& text) { own.text = text.toStdString(); })}}}};
    std::ranges::move(emblemRows(&editor, component.emblem,
                                 changing([](OwnComponent& own, const Emblem& emblem) { own.emblem = emblem; })),
                      std::back_inserter(row.children));
    const auto remove = [&document = editor.document(), index] {
        document.editAbout(Editor::tr("Remove a component"), [&](About& about) {
            about.components.erase(about.components.begin() + static_cast<std::ptrdiff_t>(index));
        });
    };
    row.children.push_back({Editor::tr("Remove this component"), Property::Button{remove}});
    return row;
}

} // namespace

std::vector<Property> componentProperties(Editor& editor) {
    std::vector<Property> rows;
    for (std::size_t index = 0; index < aboutOf(editor.document().scenario()).components.size(); ++index) {
        rows.push_back(componentRow(editor, index));
    }
    const auto add = [&document = editor.document()] {
        document.editAbout(Editor::tr("Add a component"),
                           [](About& about) { about.components.push_back({Editor::tr("New token").toStdString()}); });
    };
    rows.push_back({Editor::tr("Add a token or card"), Property::Button{add},
                    Editor::tr("It joins the list of parts and the kit.")});
    return rows;
}

} // namespace tilewright::views
