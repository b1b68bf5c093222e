#include "tests/game/faulty_disk.h"

#include <cerrno>
#include <map>
#include <set>

#include <sqlite3.h>

namespace tilewise {
namespace {

FaultyDisk* faulty_disk = nullptr;
sqlite3_vfs* real_vfs = nullptr;
sqlite3_vfs faulty_vfs;

/// The system's files stay as they are, but for pointing to one of these.
struct FaultyMethods : sqlite3_io_methods {
    const sqlite3_io_methods* real = nullptr;
};
std::map<const sqlite3_io_methods*, FaultyMethods> faulty_methods;
std::set<sqlite3_file*> files_with_failed_reads;

const sqlite3_io_methods& real_methods(sqlite3_file* file) {
    return *static_cast<const FaultyMethods*>(file->pMethods)->real;
}

FaultyMethods with_faults(const sqlite3_io_methods* real) {
    FaultyMethods methods{*real, real};
    methods.xRead = [](sqlite3_file* file, void* bytes, int count, sqlite3_int64 offset) {
        if (!faulty_disk->fails()) return real_methods(file).xRead(file, bytes, count, offset);
        files_with_failed_reads.insert(file);
        return SQLITE_IOERR_CORRUPTFS;  // as for EIO, and SQLite passes it on as damage
    };
    methods.xFileControl = [](sqlite3_file* file, int operation, void* argument) {
        if (operation != SQLITE_FCNTL_LAST_ERRNO || !files_with_failed_reads.contains(file))
            return real_methods(file).xFileControl(file, operation, argument);
        *static_cast<int*>(argument) = EIO;
        return SQLITE_OK;
    };
    methods.xWrite = [](sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
        if (faulty_disk->fails()) {
            real_methods(file).xWrite(file, bytes, count / 2, offset);
            return SQLITE_FULL;
        }
        faulty_disk->bytes_written += count;
        return real_methods(file).xWrite(file, bytes, count, offset);
    };
    methods.xSync = [](sqlite3_file*, int) { return faulty_disk->fails() ? SQLITE_IOERR_FSYNC : SQLITE_OK; };
    methods.xTruncate = [](sqlite3_file* file, sqlite3_int64 size) {
        return faulty_disk->fails() ? SQLITE_IOERR_TRUNCATE : real_methods(file).xTruncate(file, size);
    };
    methods.xLock = [](sqlite3_file* file, int level) {
        return faulty_disk->fails() ? SQLITE_BUSY : real_methods(file).xLock(file, level);
    };
    if (real->xShmMap == nullptr) return methods;
    methods.xShmMap = [](sqlite3_file* file, int page, int size, int extends, void volatile** memory) {
        return faulty_disk->fails() ? SQLITE_IOERR_SHMSIZE
                                    : real_methods(file).xShmMap(file, page, size, extends, memory);
    };
    methods.xShmLock = [](sqlite3_file* file, int first, int count, int flags) {
        const bool fails = (flags & SQLITE_SHM_LOCK) != 0 && faulty_disk->fails();
        return fails ? SQLITE_IOERR_SHMLOCK : real_methods(file).xShmLock(file, first, count, flags);
    };
    return methods;
}

int open_with_faults(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* granted) {
    file->pMethods = nullptr;
    if (faulty_disk->fails()) return SQLITE_CANTOPEN;
    files_with_failed_reads.erase(file);
    const int result = real_vfs->xOpen(real_vfs, name, file, flags, granted);
    if (const sqlite3_io_methods* real = file->pMethods)
        file->pMethods = &faulty_methods.try_emplace(real, with_faults(real)).first->second;
    return result;
}

}  // namespace

FaultyDisk::FaultyDisk() {
    faulty_disk = this;
    real_vfs = sqlite3_vfs_find(nullptr);
    faulty_vfs = *real_vfs;
    faulty_vfs.zName = "faulty";
    faulty_vfs.xOpen = open_with_faults;
    faulty_vfs.xSleep = [](sqlite3_vfs*, int microseconds) {
        ++faulty_disk->sleeps;
        return microseconds;
    };
    sqlite3_vfs_register(&faulty_vfs, 1);
}

FaultyDisk::~FaultyDisk() {
    sqlite3_vfs_unregister(&faulty_vfs);
    sqlite3_vfs_register(real_vfs, 1);
}

}  // namespace tilewise
