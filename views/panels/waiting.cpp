#include "views/panels/waiting.h"

#include <QProgressDialog>

#include <future>

namespace tilewright::views {

bool waitFor(QWidget* parent, const QString& doing, const std::function<void(const std::stop_token&)>& work) {
    constexpr std::chrono::milliseconds unnoticed(400);
    QProgressDialog dialog(doing, QProgressDialog::tr("Cancel"), 0, 0, parent);
    std::stop_source stop;
    std::future<void> done = std::async(std::launch::async, [&] {
        work(stop.get_token());
        QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
    });
    if (done.wait_for(unnoticed) != std::future_status::ready && dialog.exec() == QDialog::Rejected) {
        stop.request_stop();
    }
    done.get();
    return !stop.stop_requested();
}

} // namespace tilewright::views
