package org.pauselens.reports.formats.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.Timestamp;

/** The data of a command's own result. */
final class DataJson {
    private DataJson() {}

    static void write(Json json, Object value) {
        if (value instanceof Optional<?> optional) {
            json.orNull(optional, DataJson::write);
        } else if (value instanceof Map<?, ?> map) {
            json.object();
            map.forEach((key, each) -> write(json.key(key.toString()), each));
            json.end();
        } else if (value instanceof List<?> list) {
            json.array(list, DataJson::write);
        } else if (value instanceof Timestamp moment) {
            ValuesJson.moment(json, moment);
        } else if (value instanceof Boolean flag) {
            json.flag(flag);
        } else if (value instanceof Double decimal) {
            json.decimal(decimal);
        } else if (value instanceof Number number) {
            json.number(number.longValue());
        } else {
            json.text(value.toString());
        }
    }
}
