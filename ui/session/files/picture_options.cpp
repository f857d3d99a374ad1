#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/drawing/pictures/slides.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/session/files/export_options.h"
#include "ui/session/jobs/job.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QSettings>
#include <QSlider>

namespace combosheet {
namespace {

constexpr char PanelsSetting[] = "export/panels";

enum class Extent { Run, Wave, Phase };

/// Keeps the job up to date with its fields, and shows what the job would write.
class PictureForm : public QObject
{
public:
    PictureForm(FormDialog &dialog, const Format &format, ExportJob &job)
        : m_dialog(dialog), m_format(format), m_job(job)
    {
        if (format.kind == Format::Kind::Picture)
            connect(addMomentChoice(dialog, job), &QComboBox::currentIndexChanged, this,
                    &PictureForm::showPreview);
        else
            addExtent();
        if (format.kind == Format::Kind::WebPage) {
            dialog.addHint(Tr::tr("This writes one file that steps through the run in any browser, "
                                  "without a network. It opens at the moment that you see now."));
            return;
        }
        if (isOfSlides())
            addPace();
        addPanels();
        if (format.options.contains("scale"))
            m_scale = addDecimal(Tr::tr("Scale"), format.usualScale, 0.5, 8, 0.5);
        m_preview = dialog.add({}, makeLabel());
        if (isOfSlides())
            addFrameChoice();
        showPreview();
        findFrames();
    }

    void apply()
    {
        if (!m_preview)
            return;
        if (m_job.panels.isEmpty())
            fail(Tr::tr("Choose at least one panel."));
        if (m_frameFinder.isRunning())
            m_frameFinder.wait();
        if (isOfSlides() && m_frames.empty())
            fail(m_count->text());
        storeSetting(PanelsSetting + toQString(m_job.run->game().key), m_job.panels);
        if (m_scale)
            m_job.scale = m_scale->value();
        if (m_frameTime)
            m_job.frameTime = m_frameTime->value();
    }

private:
    bool isOfSlides() const { return m_format.kind == Format::Kind::Slides; }

    QDoubleSpinBox *addDecimal(const QString &label, double value, double least, double most,
                               double step)
    {
        QDoubleSpinBox *field = m_dialog.add(label, new QDoubleSpinBox);
        field->setRange(least, most);
        field->setSingleStep(step);
        field->setValue(value);
        return field;
    }

    void addExtent()
    {
        QComboBox *extent = m_dialog.addAlternatives(
            Tr::tr("Show"), {Tr::tr("the whole run"), Tr::tr("this wave"), Tr::tr("this phase")});
        extent->setObjectName("export-extent");
        connect(extent, &QComboBox::currentIndexChanged, this, [this](int index) {
            chooseExtent(static_cast<Extent>(index));
            findFrames();
        });
    }

    void chooseExtent(Extent extent)
    {
        const Run &run = *m_job.run;
        const Segment &here = run.segmentOf(m_job.step());
        m_job.from = m_job.to = std::nullopt;
        if (extent == Extent::Phase) {
            m_job.from = here.begin;
            m_job.to = here.end();
        } else if (extent == Extent::Wave) {
            // The deal and the move lead up to the first wave, which the window already names.
            const int wave = std::max(1, here.wave);
            m_job.from = m_job.step();
            for (const Segment &segment : run.segments()) {
                if (segment.wave == wave) {
                    m_job.from = std::min(*m_job.from, segment.begin);
                    m_job.to = segment.end();
                }
            }
        }
    }

    void addPace()
    {
        QStringList paces;
        for (const Choice<Pace> &choice : choices<Pace>())
            paces << toQString(choice.summary());
        QComboBox *pace = m_dialog.addAlternatives(Tr::tr("A page for"), paces);
        pace->setObjectName("export-pace");
        m_job.pace = Pace::Phase;
        if (m_format.options.contains("frame-time"))
            m_frameTime = addDecimal(Tr::tr("Seconds per frame"), usualFrameTime(*m_job.pace), 0.02,
                                     600, 0.1);
        connect(pace, &QComboBox::currentIndexChanged, this, [this](int index) {
            const double usualTime = usualFrameTime(*m_job.pace);
            m_job.pace = static_cast<Pace>(index);
            if (m_frameTime && qFuzzyCompare(m_frameTime->value(), usualTime))
                m_frameTime->setValue(usualFrameTime(*m_job.pace));
            findFrames();
        });
    }

    void addPanels()
    {
        m_job.panels = rememberedPanels(m_job.run->game());
        QList<std::pair<QString, QString>> panels;
        for (const Layer *layer : m_job.run->game().layers)
            panels.emplace_back(toQString(layer->key), toQString(layer->title()));
        panels.emplace_back("code", Tr::tr("Code"));
        panels.emplace_back("variables", Tr::tr("Variables"));
        panels.emplace_back("sentence", Tr::tr("Sentence"));

        auto *grid = new QGridLayout(new QWidget);
        grid->setContentsMargins({});
        for (const auto &[key, title] : std::as_const(panels)) {
            auto *box = new QCheckBox(title);
            box->setObjectName("export-" + key);
            box->setChecked(m_job.panels.contains(key));
            grid->addWidget(box, grid->count() / 3, grid->count() % 3);
            connect(box, &QCheckBox::toggled, this, [this, panel = key](bool isChecked) {
                m_job.panels.removeAll(panel);
                if (isChecked)
                    m_job.panels << panel;
                showPreview();
            });
        }
        m_dialog.add(Tr::tr("Panels"), grid->parentWidget());
    }

    void addFrameChoice()
    {
        m_frame = m_dialog.add(Tr::tr("Preview"), new QSlider(Qt::Horizontal));
        m_count = m_dialog.add({}, makeParagraph());
        m_count->setObjectName("export-count");
        m_count->setAlignment(Qt::AlignTop);
        m_count->setFixedHeight(2 * m_count->fontMetrics().lineSpacing() + zoomed(4));
        connect(m_frame, &QSlider::valueChanged, this, &PictureForm::showPreview);
        connect(&m_frameFinder, &Job::failed, m_count, &QLabel::setText);
    }

    // Finding groups or hits replays the run, which can take seconds.
    void findFrames()
    {
        if (!isOfSlides())
            return;
        m_frames.clear();
        m_count->setText(Tr::tr("Counting the frames…"));
        m_frameFinder.start(
            [job = m_job](Progress &progress) { return Slides(job, progress).moments(); },
            [this](const std::vector<StepNumber> &frames) {
                m_frames = frames;
                m_frame->setRange(0, static_cast<int>(frames.size()) - 1);
                showPreview();
            },
            UnfeltWait);
    }

    void showPreview()
    {
        StepNumber step = m_job.step();
        if (!m_frames.empty()) {
            step = m_frames[m_frame->value()];
            m_count->setText(
                Tr::tr("Frame %1 of %2").arg(m_frame->value() + 1).arg(m_frames.size()));
        }
        const QSize size(zoomed(400), zoomed(225));
        QImage image = renderImage(size, m_preview->devicePixelRatio(), [&](QPainter &painter) {
            if (!m_job.panels.isEmpty())
                Picture(m_job, Cursor(m_job.run, step)).paintPage(painter, size);
        });
        image.setDevicePixelRatio(m_preview->devicePixelRatio());
        m_preview->setPixmap(QPixmap::fromImage(image));
    }

    FormDialog &m_dialog;
    const Format &m_format;
    ExportJob &m_job;
    Job m_frameFinder;
    std::vector<StepNumber> m_frames; ///< Empty while they are sought, or if there are none.
    QDoubleSpinBox *m_scale = nullptr;
    QDoubleSpinBox *m_frameTime = nullptr;
    QLabel *m_preview = nullptr;
    QSlider *m_frame = nullptr;
    QLabel *m_count = nullptr;
};

} // namespace

std::function<void()> addPictureOptions(FormDialog &dialog, const Format &format, ExportJob &job)
{
    return [form = std::make_shared<PictureForm>(dialog, format, job)] { form->apply(); };
}

QStringList rememberedPanels(const Game &game)
{
    QStringList usual = panelKeys(game);
    for (const char *extra : {"layers", "code", "variables"})
        usual.removeAll(extra);
    QStringList panels = QSettings().value(PanelsSetting + toQString(game.key)).toStringList();
    panels.removeIf([&](const QString &panel) { return !panelKeys(game).contains(panel); });
    return panels.isEmpty() ? usual : panels;
}

} // namespace combosheet
