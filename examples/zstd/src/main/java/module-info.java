/** Reads what is compressed with Zstandard. */
module com.example.zstd {
    requires com.github.luben.zstd_jni;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Source with
            com.example.zstd.ZstdSource;
}
