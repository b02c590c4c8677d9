//! Bakes the pictures, and lists them with the data files for `content` to embed.

#[path = "src/bake/mod.rs"]
mod bake;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, io, thread};

const BAKE_SOURCES: &str = "src/bake";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed={BAKE_SOURCES}");

    let mut embedded = BTreeMap::new();
    for (folder, prefix) in [("assets", ""), ("levels", "levels/"), ("fonts", "fonts/")] {
        println!("cargo::rerun-if-changed={folder}");
        for (name, path) in files_under(Path::new(folder))? {
            // The typefaces' editable sources lie beside them.
            if folder != "fonts" || name.ends_with(".ttf") {
                embedded.insert(format!("{prefix}{name}"), path);
            }
        }
    }
    // Linting runs nothing, so it needs no pictures.
    if !cfg!(clippy) {
        for folder in bake_pictures(&out.join("baked"))? {
            embedded.extend(files_under(&folder)?);
        }
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Some(icon) = embedded.get("sprites/icon.png")
        && let Err(error) = embed_icon(icon, &out)
    {
        println!("cargo::warning=the program gets no icon: {error}");
    }

    let rows: Vec<_> = embedded
        .iter()
        .map(|(name, path)| format!("({name:?}, include_bytes!({path:?}))"))
        .collect();
    fs::write(out.join("embedded.rs"), format!("&[{}]", rows.join(",\n")))
}

/// In a build script `cfg` describes the machine that builds, as it does for build-dependencies.
#[cfg(not(windows))]
fn embed_icon(_picture: &Path, _out: &Path) -> io::Result<()> {
    Err(io::Error::other("only a build on Windows can add one"))
}

/// Needs the resource compiler that comes with a Windows toolchain.
#[cfg(windows)]
fn embed_icon(picture: &Path, out: &Path) -> io::Result<()> {
    let mut icon = ico::IconDir::new(ico::ResourceType::Icon);
    let image = ico::IconImage::read_png(io::Cursor::new(fs::read(picture)?))?;
    icon.add_entry(ico::IconDirEntry::encode(&image)?);
    let path = out.join("icon.ico");
    icon.write(fs::File::create(&path)?)?;
    let mut resource = winresource::WindowsResource::new();
    resource.set("FileDescription", "Mini Doom").set_icon(&path.to_string_lossy()).compile()
}

/// Runs the jobs whose sources have changed, and returns the folder of each job's pictures.
/// A folder is named by the hash of what made it.
fn bake_pictures(cache: &Path) -> io::Result<Vec<PathBuf>> {
    let jobs = bake::jobs();
    let mut sources = Vec::new();
    for (name, path) in files_under(Path::new(BAKE_SOURCES))? {
        let shared = !jobs.iter().any(|job| name.starts_with(job.sources));
        sources.push((name, shared, fs::read(path)?));
    }
    let folder_of = |(index, job): (usize, &bake::Job)| {
        let mut hasher = DefaultHasher::new();
        let siblings_before = jobs[..index].iter().filter(|other| other.sources == job.sources);
        (job.sources, siblings_before.count(), include_str!("build.rs")).hash(&mut hasher);
        let used =
            sources.iter().filter(|(name, shared, _)| *shared || name.starts_with(job.sources));
        used.for_each(|source| source.hash(&mut hasher));
        cache.join(format!("{:016x}", hasher.finish()))
    };
    let folders: Vec<_> = jobs.iter().enumerate().map(folder_of).collect();

    fs::create_dir_all(cache)?;
    for entry in cache.read_dir()? {
        let path = entry?.path();
        if !folders.contains(&path) {
            fs::remove_dir_all(path)?;
        }
    }

    let stale = jobs.iter().zip(&folders).filter(|(_, folder)| !folder.exists());
    let count = stale.clone().count();
    let pending = Mutex::new(stale.enumerate());
    let next = || {
        let (taken, job) = pending.lock().expect("taking a job cannot panic").next()?;
        show_progress(taken, count);
        Some(job)
    };
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        let work = || std::iter::from_fn(next).try_for_each(|(job, folder)| run(job, folder));
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a bake job panicked"))
    })?;
    Ok(folders)
}

/// Cargo hides what a build script prints, so this writes a line to the terminal itself at each
/// fifth of the way. Only release builds do: editors run the others behind their own screen.
fn show_progress(taken: usize, count: usize) {
    const LINES: usize = 5;
    let terminal = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
    if taken.is_multiple_of(count.div_ceil(LINES))
        && env::var("PROFILE").is_ok_and(|profile| profile == "release")
        && let Ok(mut terminal) = fs::File::options().write(true).open(terminal)
    {
        // Wipes Cargo's own progress bar from the line, which Cargo then draws again below.
        _ = writeln!(terminal, "\r\x1b[K      Baking pictures: batch {} of {count}", taken + 1);
    }
}

fn run(job: &bake::Job, folder: &Path) -> io::Result<()> {
    // Renamed when whole, so that an interrupted build leaves nothing that looks done.
    let partial = folder.with_extension("partial");
    fs::create_dir_all(&partial)?;
    for picture in (job.paint)() {
        let write = |ending: &str, colour, bytes: &[u8]| -> io::Result<()> {
            let path = partial.join(format!("{}.{ending}", picture.name));
            fs::create_dir_all(path.parent().unwrap_or(&partial))?;
            let mut file = Vec::new();
            let mut encoder =
                png::Encoder::new(&mut file, picture.width as u32, picture.height as u32);
            encoder.set_color(colour);
            // Higher levels take twice as long, for files that are hardly smaller.
            encoder.set_deflate_compression(png::DeflateCompression::Level(2));
            encoder.write_header()?.write_image_data(bytes)?;
            fs::write(path, file)
        };
        write("png", png::ColorType::Rgba, picture.pixels.as_flattened())?;
        if picture.glow.iter().any(|&glow| glow > 0) {
            write("glow.png", png::ColorType::Grayscale, &picture.glow)?;
        }
    }
    fs::rename(partial, folder)
}

/// Each file's name within `folder`, with forward slashes, and its full path. Hidden files and
/// editors' backups are left out.
fn files_under(folder: &Path) -> io::Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
        if path.is_dir() {
            let inner = files_under(&path)?.into_iter();
            files.extend(inner.map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else {
            files.insert(name, std::path::absolute(path)?);
        }
    }
    Ok(files)
}
